# Debian compresses man pages, and its zsh looks for a package's completions in a folder of its own.
set(share ${CPACK_TEMPORARY_INSTALL_DIRECTORY}/usr/share)
if(CPACK_GENERATOR STREQUAL DEB AND EXISTS ${share}/man)
    execute_process(COMMAND gzip -9n ${share}/man/man1/fray.1 COMMAND_ERROR_IS_FATAL ANY)
    file(RENAME ${share}/zsh/site-functions ${share}/zsh/vendor-completions)
endif()
