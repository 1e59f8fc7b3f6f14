# Builds the libraries that libfray uses from their releases, which FRAY_DEPENDENCY_SOURCES holds unpacked.
# Their own builds probe the target at length, and add tests and install rules. All that they need is ISO C.

cmake_path(ABSOLUTE_PATH FRAY_DEPENDENCY_SOURCES BASE_DIRECTORY ${PROJECT_SOURCE_DIR} OUTPUT_VARIABLE releases)
set(notices "libfray holds the libraries below, each under its own licence.\n")

# Makes fray::NAME of the release that has `header`, which it leaves in `release`.
macro(fray_build_library name header sources licence)
    file(GLOB found ${releases}/*/${header})
    list(LENGTH found count)
    if(NOT count EQUAL 1)
        message(FATAL_ERROR "${releases} must hold one release of ${name}, a folder with ${header}. It holds ${count}.")
    endif()
    string(REGEX REPLACE "/${header}$" "" release ${found})
    cmake_path(GET found PARENT_PATH headers)
    file(GLOB found ${release}/${sources})
    add_library(fray_${name} STATIC EXCLUDE_FROM_ALL ${found})
    add_library(fray::${name} ALIAS fray_${name})
    target_include_directories(fray_${name} SYSTEM PUBLIC ${headers})
    target_compile_options(fray_${name} PRIVATE -w)
    set_target_properties(fray_${name} PROPERTIES C_EXTENSIONS ON EXPORT_COMPILE_COMMANDS OFF)

    file(READ ${release}/${licence} text)
    cmake_path(GET release FILENAME title)
    string(APPEND notices "\n======== ${title}\n\n${text}")
endmacro()

fray_build_library(yaml include/yaml.h src/*.c License)
target_compile_definitions(fray_yaml PUBLIC YAML_DECLARE_STATIC
    PRIVATE YAML_VERSION_MAJOR=0 YAML_VERSION_MINOR=0 YAML_VERSION_PATCH=0 YAML_VERSION_STRING="")

fray_build_library(jansson src/jansson.h src/*.c LICENSE)
set(json_inline inline)
foreach(feature long_long localeconv atomic_builtins sync_builtins)
    set(json_have_${feature} 1)
endforeach()
configure_file(${release}/src/jansson_config.h.in jansson/jansson_config.h @ONLY)
file(CONFIGURE OUTPUT jansson/jansson_private_config.h CONTENT "")
target_include_directories(fray_jansson SYSTEM PUBLIC ${PROJECT_BINARY_DIR}/jansson)
target_compile_definitions(fray_jansson PRIVATE HAVE_STDINT_H HAVE_ATOMIC_BUILTINS)
if(UNIX)
    target_compile_definitions(fray_jansson PRIVATE USE_URANDOM HAVE_FCNTL_H HAVE_UNISTD_H HAVE_OPEN HAVE_READ HAVE_CLOSE)
endif()

fray_build_library(utf8proc utf8proc.h utf8proc.c LICENSE.md)
target_compile_definitions(fray_utf8proc PUBLIC UTF8PROC_STATIC)

fray_build_library(csv csv.h libcsv.c COPYING.LESSER)

file(WRITE ${PROJECT_BINARY_DIR}/THIRD-PARTY.txt "${notices}")
