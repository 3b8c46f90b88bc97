find_path(BOOTSTRAP_ICONS_DIR cursor.svg PATH_SUFFIXES share/bootstrap-icons/svg REQUIRED)

set(icons
    arrow-clockwise arrow-counterclockwise arrow-up-right arrows-fullscreen back box-arrow-right bricks brush bullseye
    controller cursor eraser
    exclamation-triangle-fill eye eye-slash folder folder2-open gear grid-3x3 image lock-fill paint-bucket pause-fill
    pentagon play-fill plus-lg save skip-end-fill skip-start-fill symmetry-horizontal symmetry-vertical trash unlock
    x x-lg zoom-in zoom-out)
list(TRANSFORM icons REPLACE "(.+)" "${BOOTSTRAP_ICONS_DIR}/\\1.svg")
qt_add_resources(rehearsal_widgets icons BASE ${BOOTSTRAP_ICONS_DIR} PREFIX /icons FILES ${icons})
