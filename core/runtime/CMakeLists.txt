include(CMakePackageConfigHelpers)
include(GNUInstallDirs)

# A shared library takes along the parts of core that it needs, so a game finds no other package.
add_library(rehearsal_runtime SHARED Game.cpp)
add_library(Rehearsal::Runtime ALIAS rehearsal_runtime)
target_link_libraries(rehearsal_runtime PRIVATE rehearsal_core)
target_compile_features(rehearsal_runtime PUBLIC cxx_std_17)
target_include_directories(rehearsal_runtime INTERFACE $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
set_target_properties(rehearsal_runtime PROPERTIES
    EXPORT_NAME Runtime OUTPUT_NAME rehearsal-runtime WINDOWS_EXPORT_ALL_SYMBOLS ON
    VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR}.${PROJECT_VERSION_MINOR})

set(package ${CMAKE_INSTALL_LIBDIR}/cmake/Rehearsal)
write_basic_package_version_file(RehearsalConfigVersion.cmake COMPATIBILITY SameMinorVersion)
set(CMAKE_INSTALL_DEFAULT_COMPONENT_NAME runtime)
install(TARGETS rehearsal_runtime EXPORT Rehearsal)
install(FILES Game.h DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/rehearsal)
install(EXPORT Rehearsal NAMESPACE Rehearsal:: FILE RehearsalConfig.cmake DESTINATION ${package})
install(FILES ${CMAKE_CURRENT_BINARY_DIR}/RehearsalConfigVersion.cmake DESTINATION ${package})
