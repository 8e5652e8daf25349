cmake_minimum_required(VERSION 3.25)
project(movement_example LANGUAGES CXX)

find_package(Swathe 0.1 REQUIRED COMPONENTS movement)

add_executable(movement_example main.cpp)
target_link_libraries(movement_example PRIVATE swathe::movement)
