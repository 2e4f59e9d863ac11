cmake_minimum_required(VERSION 3.22)
project(WinningSteps VERSION 2.0.0 DESCRIPTION "Play coins-in-a-line and explore stepping numbers" LANGUAGES CXX)

option(BUILD_TESTING "Build the tests" ON)
option(WINNING_STEPS_FUZZERS "Build the libFuzzer targets (needs Clang)" OFF)
option(WINNING_STEPS_WERROR "Treat compiler warnings as errors" OFF)

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "The kind of build" FORCE)
endif()
set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/bin)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # Without these settings ccache passes over every file that uses a precompiled header.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_SLOPPINESS=pch_defines,time_macros ${CCACHE})
    add_compile_options("$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")
endif()

find_package(Threads REQUIRED)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Widgets OPTIONAL_COMPONENTS Svg)
# Asked for by name, so that a cross build finds the host's.
find_package(Qt6LinguistTools REQUIRED HINTS ${Qt6_DIR}/.. ${QT_HOST_PATH_CMAKE_DIR} NO_CMAKE_FIND_ROOT_PATH)
find_path(BOOST_HEADERS boost/multiprecision/cpp_int.hpp REQUIRED)

if(MSVC)
    add_compile_options(/W4 /utf-8 /permissive-)
else()
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow $<$<BOOL:${WINNING_STEPS_WERROR}>:-Werror>)
endif()
add_compile_definitions(QT_NO_FOREACH QT_DISABLE_DEPRECATED_BEFORE=0x060400)

add_subdirectory(resources)
add_subdirectory(src)
if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
endif()
include(packaging/packaging.cmake)
