# Each folder is one target, and links only those above it: an engine can't reach Qt, nor a controller a widget.

# Makes a target's sources all the files under its folder.
function(use_folder_sources target)
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS ${ARGN}/*.cpp ${ARGN}/*.h)
    list(FILTER sources EXCLUDE REGEX "/main\\.cpp$")
    target_sources(${target} PRIVATE ${sources})
endfunction()

function(add_layer name)
    add_library(ws_${name} STATIC)
    use_folder_sources(ws_${name} ${name})
    target_include_directories(ws_${name} PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
    target_link_libraries(ws_${name} PUBLIC ${ARGN})
endfunction()

add_layer(core Threads::Threads)
add_layer(coins ws_core)
add_layer(stepping ws_core)
target_include_directories(ws_stepping SYSTEM PUBLIC ${BOOST_HEADERS})
add_layer(formats ws_coins ws_stepping Qt6::Core)
target_precompile_headers(ws_formats PRIVATE <QCoreApplication> <QRegularExpression> <QDir>)

add_layer(study ws_formats)
target_precompile_headers(ws_study REUSE_FROM ws_formats)

set(CMAKE_AUTOMOC ON)
add_layer(control ws_study)
target_precompile_headers(ws_control PRIVATE <QCoreApplication> <QAbstractItemModel> <QThread> <QTimer> <QDir>)

add_layer(gui ws_control Qt6::Widgets $<TARGET_NAME_IF_EXISTS:Qt6::Svg>)
set_target_properties(ws_gui PROPERTIES AUTOUIC ON AUTOUIC_SEARCH_PATHS ${PROJECT_SOURCE_DIR}/ui)
target_precompile_headers(ws_gui PRIVATE <QtWidgets>)
set(CMAKE_AUTOMOC OFF)

add_executable(winning-steps WIN32 MACOSX_BUNDLE gui/main.cpp)
target_link_libraries(winning-steps PRIVATE ws_gui ws_resources)
target_compile_definitions(winning-steps PRIVATE WINNING_STEPS_VERSION="${PROJECT_VERSION}")

add_executable(winning-steps-cli cli/main.cpp)
use_folder_sources(winning-steps-cli cli)
target_link_libraries(winning-steps-cli PRIVATE ws_formats)
target_compile_definitions(winning-steps-cli PRIVATE WINNING_STEPS_VERSION="${PROJECT_VERSION}")
