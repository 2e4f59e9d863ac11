# What is installed, and how CPack wraps it. Each system adds its own part.

include(GNUInstallDirs)
set(icons ${PROJECT_SOURCE_DIR}/resources/icons)

set(CPACK_PACKAGE_NAME winning-steps)
set(CPACK_PACKAGE_VENDOR "Winning Steps")
set(CPACK_PACKAGE_DIRECTORY ${PROJECT_BINARY_DIR}/packages)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)

if(WIN32)
    include(${CMAKE_CURRENT_LIST_DIR}/windows/windows.cmake)
elseif(APPLE)
    include(${CMAKE_CURRENT_LIST_DIR}/macos/macos.cmake)
else()
    include(${CMAKE_CURRENT_LIST_DIR}/linux/linux.cmake)
endif()
include(CPack)
