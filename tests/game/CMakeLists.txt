cmake_minimum_required(VERSION 3.16)
project(Game LANGUAGES CXX)

find_package(Rehearsal 0.1 REQUIRED)
add_executable(game main.cpp)
target_link_libraries(game PRIVATE Rehearsal::Runtime)
