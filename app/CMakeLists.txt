find_package(Qt6 6.4 REQUIRED GLOBAL COMPONENTS Gui Widgets Svg LinguistTools)
find_package(CLI11 REQUIRED)
find_package(nlohmann_json REQUIRED)

warn_as_qt_6_4()
set(CMAKE_AUTOMOC ON)
add_compile_definitions(QT_NO_KEYWORDS QT_NO_CAST_FROM_ASCII QT_DISABLE_DEPRECATED_BEFORE=0x060400
                        REHEARSAL_VERSION="${PROJECT_VERSION}")

function(sources_in variable)
    list(TRANSFORM ARGN APPEND "/*.cpp" OUTPUT_VARIABLE sources)
    list(TRANSFORM ARGN APPEND "/*.h" OUTPUT_VARIABLE headers)
    file(GLOB_RECURSE found CONFIGURE_DEPENDS ${sources} ${headers})
    list(FILTER found EXCLUDE REGEX "/main\\.cpp$")
    set(${variable} ${found} PARENT_SCOPE)
endfunction()

set(resources ${PROJECT_SOURCE_DIR}/resources)

# What both programs share. It needs no widgets and no display.
sources_in(sources support render document)
add_library(rehearsal_headless STATIC ${sources})
target_link_libraries(rehearsal_headless PUBLIC rehearsal_core Qt6::Gui PRIVATE PkgConfig::Codecs)
target_precompile_headers(rehearsal_headless PRIVATE
    <QImage> <QObject> <QPainter> <functional> <map> <set> <span> <variant> <tl/expected.hpp>)
file(GLOB_RECURSE samples CONFIGURE_DEPENDS ${resources}/samples/*)
qt_add_resources(rehearsal_headless samples BASE ${resources} PREFIX / FILES ${samples})

sources_in(sources actions controls canvas preview graph panels analysis preferences tileset window)
add_library(rehearsal_widgets STATIC ${sources})
target_link_libraries(rehearsal_widgets PUBLIC rehearsal_headless Qt6::Widgets PRIVATE Qt6::Svg)
target_precompile_headers(rehearsal_widgets PRIVATE
    <QtWidgets> <functional> <map> <set> <span> <variant> <tl/expected.hpp>)
include(${resources}/icons.cmake)
include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)

add_executable(rehearsal window/main.cpp)
target_link_libraries(rehearsal PRIVATE rehearsal_widgets)

sources_in(sources cli)
add_executable(rehearsal-cli cli/main.cpp ${sources})
set_target_properties(rehearsal-cli PROPERTIES AUTOMOC OFF)
target_link_libraries(rehearsal-cli PRIVATE rehearsal_headless CLI11::CLI11 nlohmann_json::nlohmann_json TBB::tbb)
# GCC 12 takes a pair in CLI11 for unset, once it is inlined.
target_compile_options(rehearsal-cli PRIVATE $<$<CXX_COMPILER_ID:GNU>:-Wno-maybe-uninitialized>)

foreach(target rehearsal_headless rehearsal_widgets rehearsal-cli)
    group_by_folder(${target})
endforeach()
