# Builds the page of --html from web/, and embeds it in the command. Without Node and npm, the command has no page.

set(page "")
set(node_version "")
find_program(node node NO_CACHE)
find_program(npm npm NO_CACHE)
if(FRAY_WEB AND node AND npm)
    execute_process(COMMAND ${node} --print process.versions.node
        OUTPUT_VARIABLE node_version OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()

if(node_version VERSION_GREATER_EQUAL 18)
    set(page ${PROJECT_BINARY_DIR}/web/report.html)
    file(GLOB_RECURSE web_sources CONFIGURE_DEPENDS web/src/* web/tools/*)
    add_custom_command(OUTPUT ${page}
        COMMAND ${PROJECT_SOURCE_DIR}/scripts/web build --outDir ${PROJECT_BINARY_DIR}/web
        DEPENDS ${web_sources} web/report.html web/vite.config.ts web/tsconfig.json web/package-lock.json
        COMMENT "Building the page of --html"
        VERBATIM)
else()
    message(STATUS "Building without --html, which needs FRAY_WEB, Node 18 or later, and npm")
endif()

add_custom_command(OUTPUT embedded/page.c
    COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DOUTPUT=embedded/page.c -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
    DEPENDS ${page} cmake/embed_page.cmake
    VERBATIM)
target_sources(fray PRIVATE embedded/page.c)
