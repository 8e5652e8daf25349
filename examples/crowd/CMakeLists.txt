cmake_minimum_required(VERSION 3.25)
project(crowd_example LANGUAGES CXX)

find_package(Swathe 0.1 REQUIRED COMPONENTS crowd)

add_executable(crowd_example main.cpp)
target_link_libraries(crowd_example PRIVATE swathe::crowd)
