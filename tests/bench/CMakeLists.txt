# Built only on request, with the same flags as the programs. They need Linux, and GNU time for peak memory.

function(add_bench name)
    add_executable(${name} ${name}.cpp)
    target_include_directories(${name} PRIVATE ${PROJECT_SOURCE_DIR}/tests)
    target_link_libraries(${name} PRIVATE ${ARGN})
endfunction()

add_bench(baseline)
add_bench(empty_window Qt6::Widgets)
add_bench(engine_bench ws_coins ws_stepping)
add_bench(program_bench ws_formats)
add_bench(window_bench ws_gui ws_resources Qt6::Test)

add_library(first_paint MODULE first_paint.cpp)
target_link_libraries(first_paint PRIVATE Qt6::Gui)
set_target_properties(first_paint PROPERTIES LIBRARY_OUTPUT_DIRECTORY ${CMAKE_RUNTIME_OUTPUT_DIRECTORY}/generic)

add_custom_target(benchmarks
    COMMAND engine_bench
    COMMAND program_bench
    COMMAND window_bench
    DEPENDS baseline empty_window first_paint winning-steps winning-steps-cli
    USES_TERMINAL)
