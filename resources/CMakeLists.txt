# The lessons, the translations and the icon, compiled into whichever program links ws_resources.

file(GLOB_RECURSE lessons CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} lessons/*.json)
file(GLOB translations CONFIGURE_DEPENDS translations/*.ts)
qt_add_translation(compiled ${translations} OPTIONS -silent)

add_library(ws_resources OBJECT)
target_link_libraries(ws_resources PRIVATE Qt6::Core)
qt_add_resources(ws_resources files PREFIX / FILES ${lessons} icons/winning-steps.png)
qt_add_resources(ws_resources translations PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})
