find_path(BOOTSTRAP_ICONS_DIR cursor.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED)

set(icons
    align-bottom align-center align-end align-middle align-start align-top arrow-90deg-left arrow-90deg-right
    arrow-clockwise arrow-counterclockwise arrow-down arrow-left arrow-repeat arrow-right arrow-up arrow-up-right
    arrows-angle-expand arrows-fullscreen arrows-move back bar-chart-steps bezier2 bounding-box box box-arrow-in-up
    box-arrow-right bricks broadcast brush bullseye capsule check-circle-fill chevron-bar-left chevron-bar-right chevron-down chevron-up
    circle circle-fill circle-half clipboard controller crop cursor dash diagram-3 dice-5 distribute-horizontal
    distribute-vertical eraser exclamation-triangle-fill eye eye-fill eye-slash file-earmark-image file-earmark-plus
    files film flag-fill folder folder2-open fonts front gear geo-alt grid-3x3 heart-fill house image key-fill
    layer-backward layers-half life-preserver lock-fill magic magnet map paint-bucket palette pause-circle-fill
    pause-fill pencil-square pentagon play-fill plus-lg record-circle save scissors search signpost-split
    skip-start-fill slash-circle sliders square square-fill square-half symmetry-horizontal symmetry-vertical trash
    trophy-fill ui-checks-grid unlock unlock-fill water x x-lg x-octagon-fill zoom-in zoom-out)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
qt_add_resources(rehearsal_widgets logo BASE ${CMAKE_CURRENT_LIST_DIR}/package PREFIX /icons
                 FILES ${CMAKE_CURRENT_LIST_DIR}/package/rehearsal.svg)
qt_add_resources(rehearsal_widgets icons BASE ${BOOTSTRAP_ICONS_DIR} PREFIX /icons FILES ${icons})
