include(GNUInstallDirs)
install(TARGETS winning-steps-cli)
