# Builds pages from web/, and embeds that of --html in the command. Without Node and npm, the command has no page.

set(node_version "")
find_program(node node NO_CACHE)
find_program(npm npm NO_CACHE)
if(FRAY_WEB AND node AND npm)
    execute_process(COMMAND ${node} --print process.versions.node
        OUTPUT_VARIABLE node_version OUTPUT_STRIP_TRAILING_WHITESPACE)
endif()

set(web_packages ${PROJECT_BINARY_DIR}/web-packages.stamp)
add_custom_command(OUTPUT ${web_packages}
    COMMAND ${PROJECT_SOURCE_DIR}/scripts/web
    COMMAND ${CMAKE_COMMAND} -E touch ${web_packages}
    DEPENDS web/package-lock.json
    COMMENT "Installing web/'s packages"
    VERBATIM)

# Builds web/NAME.html into web/NAME/ of the build folder. `result` gets the page's path, or "" in a build without Node.
function(fray_add_page name result)
    set(${result} "" PARENT_SCOPE)
    if(NOT node_version VERSION_GREATER_EQUAL 18)
        message(STATUS "Building without the ${name} page, which needs FRAY_WEB, Node 18 or later, and npm")
        return()
    endif()
    file(GLOB_RECURSE sources CONFIGURE_DEPENDS web/src/* web/tools/*)
    if(NOT name STREQUAL "game")
        list(FILTER sources EXCLUDE REGEX "/web/src/game/")
    endif()
    set(folder ${PROJECT_BINARY_DIR}/web/${name})
    add_custom_command(OUTPUT ${folder}/${name}.html
        COMMAND ${PROJECT_SOURCE_DIR}/scripts/web build --mode ${name} --outDir ${folder}
        DEPENDS ${web_packages} ${sources} web/${name}.html web/vite.config.ts web/tsconfig.json
        COMMENT "Building the ${name} page"
        VERBATIM)
    set(${result} ${folder}/${name}.html PARENT_SCOPE)
endfunction()

fray_add_page(report page)
add_custom_command(OUTPUT embedded/page.c
    COMMAND ${CMAKE_COMMAND} -DPAGE=${page} -DOUTPUT=embedded/page.c -P ${PROJECT_SOURCE_DIR}/cmake/embed_page.cmake
    DEPENDS ${page} cmake/embed_page.cmake
    VERBATIM)
target_sources(fray PRIVATE embedded/page.c)
