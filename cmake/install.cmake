# What is installed, and the Debian package of it. Nothing installed names its prefix, so the tree can be moved.
include(CMakePackageConfigHelpers)

set_target_properties(fray_static PROPERTIES EXPORT_NAME fray)
set_target_properties(fray_shared PROPERTIES EXPORT_NAME shared)
install(TARGETS fray_static fray_shared EXPORT fray-targets INCLUDES DESTINATION ${CMAKE_INSTALL_INCLUDEDIR})
install(DIRECTORY include/fray TYPE INCLUDE)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(FILES README.md CONTRIBUTING.md TYPE DOC)
install(DIRECTORY docs examples packs TYPE DOC)
if(FRAY_DEPENDENCY_SOURCES)
    install(FILES ${PROJECT_BINARY_DIR}/THIRD-PARTY.txt TYPE DOC)
endif()

configure_file(cmake/fray-config.cmake.in fray-config.cmake @ONLY)
write_basic_package_version_file(fray-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(EXPORT fray-targets NAMESPACE fray:: DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fray)
install(FILES ${PROJECT_BINARY_DIR}/fray-config.cmake ${PROJECT_BINARY_DIR}/fray-config-version.cmake
    DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/fray)

file(RELATIVE_PATH to_headers ${CMAKE_INSTALL_FULL_LIBDIR}/pkgconfig ${CMAKE_INSTALL_FULL_INCLUDEDIR})
list(TRANSFORM FRAY_LINKED_FILES REPLACE "^.*/lib([^./]+)\\.[^/]+$" "-l\\1" OUTPUT_VARIABLE private_flags)
list(APPEND private_flags -lm)
if(Threads::Threads IN_LIST FRAY_SYSTEM)
    list(APPEND private_flags -pthread)
endif()
list(JOIN private_flags " " private_flags)
configure_file(cmake/fray.pc.in fray.pc @ONLY)
install(FILES ${PROJECT_BINARY_DIR}/fray.pc DESTINATION ${CMAKE_INSTALL_LIBDIR}/pkgconfig)

if(TARGET fray)
    install(TARGETS fray)
endif()
# The command itself says what goes in these, so they are made as it is installed, and only where it can run.
if(TARGET fray AND NOT CMAKE_CROSSCOMPILING)
    set(manual ${PROJECT_BINARY_DIR}/manual)
    install(CODE "execute_process(COMMAND [[${CMAKE_COMMAND}]] [[-DFRAY=$<TARGET_FILE:fray>]] [[-DFOLDER=${manual}]]
        -DVERSION=${PROJECT_VERSION} -P [[${PROJECT_SOURCE_DIR}/cmake/manual/write.cmake]] COMMAND_ERROR_IS_FATAL ANY)")
    install(FILES ${manual}/fray.1 DESTINATION ${CMAKE_INSTALL_MANDIR}/man1)
    install(FILES ${manual}/fray.bash DESTINATION ${CMAKE_INSTALL_DATADIR}/bash-completion/completions RENAME fray)
    install(FILES ${manual}/fray.zsh DESTINATION ${CMAKE_INSTALL_DATADIR}/zsh/site-functions RENAME _fray)
    install(FILES ${manual}/fray.fish DESTINATION ${CMAKE_INSTALL_DATADIR}/fish/vendor_completions.d)
endif()

set(CPACK_GENERATOR DEB)
set(CPACK_STRIP_FILES ON)
set(CPACK_VERBATIM_VARIABLES ON)
set(CPACK_PACKAGE_CONTACT "The Fray project" CACHE STRING "The Debian package's maintainer")
set(CPACK_PACKAGE_DESCRIPTION "A game's rules are written once, as data. The same code then fights the real
battle, forecasts it, explains it and balances it. This package has the
fray command, and libfray with its headers.")
set(CPACK_INSTALL_DEFAULT_DIRECTORY_PERMISSIONS
    OWNER_READ OWNER_WRITE OWNER_EXECUTE GROUP_READ GROUP_EXECUTE WORLD_READ WORLD_EXECUTE)
set(CPACK_PRE_BUILD_SCRIPTS ${PROJECT_SOURCE_DIR}/cmake/debian_layout.cmake)
set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
set(CPACK_DEBIAN_PACKAGE_SECTION games)
set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS ON)
set(CPACK_DEBIAN_PACKAGE_GENERATE_SHLIBS_POLICY ">=")
set(CPACK_DEBIAN_PACKAGE_SUGGESTS "libyaml-dev, libjansson-dev, libutf8proc-dev, libcsv-dev, libical-dev")
include(CPack)
