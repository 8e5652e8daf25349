cmake_minimum_required(VERSION 3.25)
project(slice_example LANGUAGES CXX)

find_package(Swathe 0.1 REQUIRED COMPONENTS slice)

add_executable(slice_example main.cpp)
target_link_libraries(slice_example PRIVATE swathe::slice)
