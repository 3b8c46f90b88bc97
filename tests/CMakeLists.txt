find_package(Qt6 REQUIRED COMPONENTS Test)
find_package(rapidcheck REQUIRED)

warn_as_qt_6_4()
set(REHEARSAL_SHARED ${PROJECT_SOURCE_DIR}/../shared CACHE PATH "The folder with the public maps and level generators")
add_compile_definitions(QT_NO_KEYWORDS REHEARSAL_SHARED="${REHEARSAL_SHARED}" REHEARSAL_SOURCE="${PROJECT_SOURCE_DIR}"
                        REHEARSAL_CLI="$<TARGET_FILE:rehearsal-cli>" REHEARSAL_WINDOW="$<TARGET_FILE:rehearsal>"
                        REHEARSAL_PLUGINS="${CMAKE_CURRENT_BINARY_DIR}/plugins")

add_library(bench_support STATIC bench/Process.cpp bench/Tables.cpp)
target_link_libraries(bench_support PUBLIC Qt6::Core)
target_include_directories(bench_support PUBLIC ${PROJECT_SOURCE_DIR})
add_custom_target(benches DEPENDS rehearsal rehearsal-cli typist)

# Two programs, since a child's peak memory is never reported as less than its parent's.
function(add_bench half)
    file(GLOB sources CONFIGURE_DEPENDS bench/${half}/*.cpp)
    add_executable(${half}-bench ${sources})
    target_link_libraries(${half}-bench PRIVATE bench_support ${ARGN})
    group_by_folder(${half}-bench)
    add_dependencies(benches ${half}-bench)
endfunction()

add_bench(cli)
add_bench(window rehearsal_widgets Qt6::Test)

# A test builds it against the installed package. Here it is built for the compiler's warnings and the linter.
configure_file(${PROJECT_SOURCE_DIR}/core/runtime/Game.h include/rehearsal/Game.h COPYONLY)
add_executable(smallest-game game/main.cpp)
target_include_directories(smallest-game PRIVATE ${CMAKE_CURRENT_BINARY_DIR}/include)
target_link_libraries(smallest-game PRIVATE Rehearsal::Runtime)

# Tests spend their time in the libraries, and compile several times faster without optimisation.
add_compile_options(-O0)

file(GLOB sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${sources})
target_link_libraries(test_support PUBLIC rehearsal_core Qt6::Test)
group_by_folder(test_support)

# One program for each half, and one CTest entry for each of its test classes.
function(add_suite half)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${half}/*.cpp)
    add_executable(${half}-tests ${sources})
    target_link_libraries(${half}-tests PRIVATE test_support ${ARGN})
    group_by_folder(${half}-tests)
    target_precompile_headers(${half}-tests PRIVATE <QTest> <map> <set> <span> <variant> <tl/expected.hpp>)
    target_include_directories(${half}-tests SYSTEM PRIVATE ${CMAKE_CURRENT_BINARY_DIR})
    list(FILTER sources INCLUDE REGEX "Test\\.cpp$")
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_custom_command(OUTPUT ${name}.moc DEPENDS ${source} moc.cmake VERBATIM
            COMMAND ${CMAKE_COMMAND} -DMOC=$<TARGET_FILE:Qt6::moc> -DSOURCE=${source} -DOUTPUT=${name}.moc
                    -P ${CMAKE_CURRENT_SOURCE_DIR}/moc.cmake)
        target_sources(${half}-tests PRIVATE ${name}.moc)
        add_test(NAME ${half}.${name} COMMAND ${half}-tests ${name})
        set_tests_properties(${half}.${name} PROPERTIES ENVIRONMENT QT_QPA_PLATFORM=offscreen)
    endforeach()
endfunction()

add_suite(core rapidcheck)
add_library(fuzzed_readers STATIC fuzz/Readers.cpp)
target_link_libraries(fuzzed_readers PRIVATE rehearsal_core Qt6::Gui)
add_suite(app fuzzed_readers rehearsal_widgets)
foreach(scale 1.25 1.5 2)
    add_test(NAME app.ReachTest.${scale} COMMAND app-tests ReachTest)
    set_tests_properties(app.ReachTest.${scale} PROPERTIES
        ENVIRONMENT "QT_QPA_PLATFORM=offscreen;QT_SCALE_FACTOR=${scale}")
endforeach()

if(CMAKE_CXX_FLAGS MATCHES fuzzer-no-link)
    set(actions ${PROJECT_SOURCE_DIR}/app/actions)
    add_executable(fuzzer fuzz/main.cpp ${actions}/KeymapFile.cpp ${actions}/KeyBinding.cpp)
    target_link_libraries(fuzzer PRIVATE fuzzed_readers rehearsal_core Qt6::Gui -fsanitize=fuzzer)
else()
    # For the compiler's warnings and the linter.
    add_library(fuzzer OBJECT fuzz/main.cpp)
    target_include_directories(fuzzer PRIVATE ${PROJECT_SOURCE_DIR})
endif()
# Qt loads it into the real program, which it then types into.
add_library(typist MODULE typist/Typist.cpp)
target_link_libraries(typist PRIVATE Qt6::Gui Qt6::Test)
set_target_properties(typist PROPERTIES AUTOMOC ON LIBRARY_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR}/plugins/generic)
target_compile_definitions(app-tests PRIVATE REHEARSAL_BUILD="${PROJECT_BINARY_DIR}"
                                             REHEARSAL_COMPILER="${CMAKE_CXX_COMPILER}"
                                             REHEARSAL_FLAGS="${CMAKE_CXX_FLAGS}")
add_dependencies(app-tests rehearsal_runtime rehearsal rehearsal-cli typist)

add_test(NAME translations.current
         COMMAND ${CMAKE_COMMAND} "-DLUPDATE=${LUPDATE_COMMAND}" -DTEMPLATE=${PROJECT_SOURCE_DIR}/translations/rehearsal.ts
                 -P ${CMAKE_CURRENT_SOURCE_DIR}/translations.cmake)
