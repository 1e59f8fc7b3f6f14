# A test for each tests/unit/**/test_*.c, named like "io.yaml", and each tests/*/test_*.py, named like "cli.odds".

# The linker can wrap malloc only in code that it links, so the tests take the third-party libraries as archives.
fray_find_library(yaml_archive yaml.h libyaml.a yaml)
fray_find_library(jansson_archive jansson.h libjansson.a jansson)
fray_find_library(utf8proc_archive utf8proc.h libutf8proc.a utf8proc)
fray_find_library(csv_archive csv.h libcsv.a csv)
fray_find_library(cmocka cmocka.h cmocka)

file(GLOB sources CONFIGURE_DEPENDS tests/support/*.c)
add_library(fray_test_support OBJECT ${sources})
target_include_directories(fray_test_support PUBLIC tests)
target_compile_definitions(fray_test_support PUBLIC _XOPEN_SOURCE=700 FRAY_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
target_link_libraries(fray_test_support PUBLIC
    fray_inner fray::yaml_archive fray::jansson_archive fray::utf8proc_archive fray::csv_archive fray::cmocka m
    $<TARGET_NAME_IF_EXISTS:fray::ical>)
target_link_options(fray_test_support PUBLIC LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=strdup,--wrap=free)

function(fray_test_name source result)
    string(REGEX REPLACE "^.*/([^/]+)/test_([^/]+)\\.[a-z]+$" "\\1.\\2" name ${source})
    set(${result} ${name} PARENT_SCOPE)
endfunction()

# Any other source in a test's folder is compiled once, and shared by the tests there.
function(fray_link_helpers test folder)
    file(GLOB sources CONFIGURE_DEPENDS ${folder}/*.c)
    list(FILTER sources EXCLUDE REGEX "/test_[^/]*$")
    if(NOT sources)
        return()
    endif()
    cmake_path(GET folder FILENAME layer)
    if(NOT TARGET ${layer}_helpers)
        add_library(${layer}_helpers OBJECT ${sources})
        target_link_libraries(${layer}_helpers PRIVATE fray_test_support)
    endif()
    target_link_libraries(${test} PRIVATE ${layer}_helpers)
endfunction()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS tests/unit/test_*.c)
foreach(source IN LISTS sources)
    fray_test_name(${source} name)
    add_executable(${name} ${source})
    set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY tests)
    target_link_libraries(${name} PRIVATE fray_test_support)
    cmake_path(GET source PARENT_PATH folder)
    fray_link_helpers(${name} ${folder})
    add_test(NAME ${name} COMMAND ${name} WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300)
endforeach()

# Other builds compile these. This gives clang-tidy a command for them.
add_library(fray_linted OBJECT EXCLUDE_FROM_ALL bindings/javascript/module.c tests/package/relays/relay.c)
target_include_directories(fray_linted PRIVATE include)

find_program(FRAY_PYTHON python3 REQUIRED)
set(environment PYTHONDONTWRITEBYTECODE=1 FRAY=${PROJECT_BINARY_DIR}/fray FRAY_BUILD_DIR=${PROJECT_BINARY_DIR})
if(CMAKE_C_FLAGS MATCHES "-fsanitize")
    list(APPEND environment FRAY_SANITIZED=1)
endif()
file(GLOB sources CONFIGURE_DEPENDS tests/*/test_*.py)
foreach(source IN LISTS sources)
    fray_test_name(${source} name)
    cmake_path(GET source PARENT_PATH folder)
    cmake_path(GET source FILENAME file)
    add_test(NAME ${name} COMMAND ${FRAY_PYTHON} -m unittest discover -s ${folder} -p ${file}
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR})
    set_tests_properties(${name} PROPERTIES TIMEOUT 300 ENVIRONMENT "${environment}")
endforeach()
