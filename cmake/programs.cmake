# The fray command, the benchmarks and the fuzzers.

file(GLOB_RECURSE sources CONFIGURE_DEPENDS apps/cli/*.c)
if(FRAY_CLI AND sources)
    add_executable(fray ${sources})
    target_compile_definitions(fray PRIVATE _XOPEN_SOURCE=700)
    target_link_libraries(fray PRIVATE fray::fray fray::jansson fray::utf8proc m)
    include(cmake/web.cmake)
    include(cmake/server.cmake)
endif()

# Makes a program of each source in a folder, and a target that builds them all.
function(fray_add_programs group folder)
    add_custom_target(${group}_programs)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    foreach(source IN LISTS sources)
        cmake_path(GET source STEM name)
        add_executable(${group}_${name} EXCLUDE_FROM_ALL ${source})
        set_target_properties(${group}_${name} PROPERTIES OUTPUT_NAME ${name} RUNTIME_OUTPUT_DIRECTORY ${group})
        target_compile_definitions(${group}_${name} PRIVATE _XOPEN_SOURCE=700)
        target_link_libraries(${group}_${name} PRIVATE fray_inner ${FRAY_THIRD_PARTY} ${ARGN})
        add_dependencies(${group}_programs ${group}_${name})
    endforeach()
endfunction()

fray_add_programs(bench bench)
if(FRAY_FUZZ)
    fray_add_programs(fuzz tests/fuzz -fsanitize=fuzzer)
endif()
