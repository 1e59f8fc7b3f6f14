# The server, as a part of the fray command, with the web client and the shapes of its API inside.

fray_find_library(event_core event2/event.h event_core)
fray_find_library(event_extra event2/http.h event_extra)
fray_find_library(sqlite sqlite3.h sqlite3)
fray_find_library(sodium sodium.h sodium)
find_package(Threads REQUIRED)

# Makes the C table `table` of all the files in a folder. The other arguments are what they depend on.
function(fray_embed_folder table folder)
    add_custom_command(OUTPUT embedded/${table}.c
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${folder} -DTABLE=${table} -DOUTPUT=embedded/${table}.c
            -P ${PROJECT_SOURCE_DIR}/cmake/embed_folder.cmake
        DEPENDS ${ARGN} cmake/embed_folder.cmake
        VERBATIM)
    target_sources(fray_server PRIVATE embedded/${table}.c)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS apps/server/*.c)
add_library(fray_server OBJECT ${sources})
target_include_directories(fray_server PRIVATE apps/server)
target_compile_definitions(fray_server PRIVATE _GNU_SOURCE)
target_link_libraries(fray_server PUBLIC
    fray::fray fray::jansson fray::utf8proc fray::event_extra fray::event_core fray::sqlite fray::sodium Threads::Threads)
target_link_libraries(fray PRIVATE fray_server)

file(GLOB shapes CONFIGURE_DEPENDS apps/server/api/shapes/*.json)
fray_embed_folder(SHAPE_FILES ${PROJECT_SOURCE_DIR}/apps/server/api/shapes ${shapes})

set(page "")
file(GLOB source CONFIGURE_DEPENDS web/game.html)
if(source)
    fray_add_page(game page)
endif()
cmake_path(GET page PARENT_PATH folder)
fray_embed_folder(CLIENT_FILES "${folder}" ${page})
