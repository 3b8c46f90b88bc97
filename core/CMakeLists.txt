find_package(PkgConfig REQUIRED)
find_package(Iconv REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(pugixml REQUIRED)
find_package(simdjson REQUIRED)
find_package(TBB REQUIRED GLOBAL)
find_package(tl-expected REQUIRED GLOBAL)
pkg_check_modules(Codecs REQUIRED IMPORTED_TARGET GLOBAL libdeflate libxxhash libzstd stringencoders)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS *.cpp *.h)
list(FILTER sources EXCLUDE REGEX "/core/runtime/")
add_library(rehearsal_core STATIC ${sources})
target_include_directories(rehearsal_core PUBLIC ${PROJECT_SOURCE_DIR})
target_link_libraries(rehearsal_core
    PUBLIC tl::expected
    PRIVATE Iconv::Iconv nlohmann_json::nlohmann_json PkgConfig::Codecs pugixml::pugixml simdjson::simdjson TBB::tbb)
group_by_folder(rehearsal_core)
if(CMAKE_CXX_FLAGS MATCHES "sanitize=thread")
    target_compile_definitions(rehearsal_core PRIVATE REHEARSAL_PLAIN_THREADS)
endif()
target_precompile_headers(rehearsal_core PRIVATE
    <algorithm> <cmath> <filesystem> <functional> <map> <memory> <optional> <ranges> <set> <span> <string>
    <unordered_map> <variant> <vector> <tl/expected.hpp>)

add_subdirectory(runtime)
