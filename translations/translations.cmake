# `cmake --build build --target update_translations` brings the catalogues up to date with the code.
# rehearsal.ts is the template: a translation starts as a copy of it named rehearsal_LANGUAGE.ts.
set(LUPDATE_COMMAND
    $<TARGET_FILE:Qt6::lupdate> -locations none -no-obsolete -I ${PROJECT_SOURCE_DIR}
    -tr-function-alias QT_TRANSLATE_NOOP+=say,QT_TRANSLATE_NOOP+=phrase,QT_TRANSLATE_N_NOOP+=sayCounted
    ${PROJECT_SOURCE_DIR}/app ${PROJECT_SOURCE_DIR}/core -ts
    CACHE INTERNAL "")
file(GLOB languages CONFIGURE_DEPENDS ${CMAKE_CURRENT_LIST_DIR}/rehearsal_*.ts)
add_custom_target(update_translations
    COMMAND ${LUPDATE_COMMAND} ${CMAKE_CURRENT_LIST_DIR}/rehearsal.ts ${languages} VERBATIM)

if(languages)
    qt_add_lrelease(rehearsal_widgets TS_FILES ${languages} QM_FILES_OUTPUT_VARIABLE compiled)
    qt_add_resources(rehearsal_widgets translations BASE ${CMAKE_CURRENT_BINARY_DIR} PREFIX /i18n FILES ${compiled})
endif()
