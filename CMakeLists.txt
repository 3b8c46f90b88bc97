cmake_minimum_required(VERSION 3.25)
project(Rehearsal VERSION 0.1.0 LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)
set(CMAKE_COMPILE_WARNING_AS_ERROR ON)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CMAKE_CXX_COMPILER_LAUNCHER ccache)

# Fused multiply-add rounds differently, and the simulation must give one result everywhere.
add_compile_options(-ffp-contract=off)
# Nothing reads errno after a square root.
add_compile_options(-fno-math-errno)
add_compile_options(-Wall -Wextra -Wpedantic -Wnon-virtual-dtor -Wno-missing-field-initializers)
if(CMAKE_CXX_COMPILER_ID STREQUAL "GNU")
    # GCC 12 sees overflows that are not there in std::string, once it is inlined.
    add_compile_options(-Wshadow=local -Wno-array-bounds -Wno-restrict -Wno-stringop-overflow)
else()
    add_compile_options(-Wshadow)
endif()

# moc 6.4 cannot parse <concepts>, and needs nothing from the standard library.
list(FILTER CMAKE_CXX_IMPLICIT_INCLUDE_DIRECTORIES EXCLUDE REGEX "/c\\+\\+/")

# Reading the headers once a folder takes a third of the time. The gcc preset shows that each file also stands alone.
option(REHEARSAL_UNITY "Compile and lint each folder of a target as one file" ON)
function(group_by_folder target)
    get_target_property(sources ${target} SOURCES)
    list(FILTER sources INCLUDE REGEX "^${CMAKE_CURRENT_SOURCE_DIR}/.*\\.cpp$")
    set_target_properties(${target} PROPERTIES UNITY_BUILD ${REHEARSAL_UNITY} UNITY_BUILD_MODE GROUP)
    foreach(source IN LISTS sources)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(RELATIVE_PATH folder BASE_DIRECTORY ${PROJECT_SOURCE_DIR})
        string(MAKE_C_IDENTIFIER ${folder} group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

# What a later Qt deprecates often has no replacement in 6.4, the oldest that must work.
macro(warn_as_qt_6_4)
    if(Qt6_VERSION VERSION_GREATER_EQUAL 6.5)
        add_compile_definitions(QT_WARN_DEPRECATED_UP_TO=0x060400)
    endif()
endmacro()

include(CTest)
add_subdirectory(core)
option(REHEARSAL_EDITOR "Build the editor and the command line, which need Qt, and not only the runtime" ON)
if(REHEARSAL_EDITOR)
    add_subdirectory(app)
    include(resources/package/package.cmake)
endif()
if(REHEARSAL_EDITOR AND BUILD_TESTING)
    add_subdirectory(tests)
endif()
