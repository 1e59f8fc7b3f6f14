cmake_minimum_required(VERSION 3.21)
project(fray VERSION 0.1.0 DESCRIPTION "A war engine for strategy games" LANGUAGES C)

option(FRAY_THREADS "Run trials on several cores" ON)
option(FRAY_CLI "Build the fray command" ${PROJECT_IS_TOP_LEVEL})
option(FRAY_WEB "Give the command its --html page, if Node and npm are there" ON)
option(FRAY_TESTS "Build the tests" OFF)
option(FRAY_FUZZ "Build the libFuzzer targets; needs clang" OFF)
option(FRAY_WERROR "Treat warnings as errors" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
    set(CMAKE_BUILD_TYPE Release CACHE STRING "Release, Debug, RelWithDebInfo or MinSizeRel" FORCE)
endif()
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
set(CMAKE_C_STANDARD 17)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_C_VISIBILITY_PRESET hidden)
set(CMAKE_POSITION_INDEPENDENT_CODE ON)

# A fused multiply-add rounds once where two operations round twice, so results would depend on the processor.
add_compile_options(-ffp-contract=off -fno-math-errno)
add_compile_options(-Wall -Wextra -Wconversion -Wshadow -Wpedantic -Wstrict-prototypes -Wmissing-prototypes -Wvla)
# Tables leave out the members that are zero.
add_compile_options(-Wno-missing-field-initializers $<$<BOOL:${FRAY_WERROR}>:-Werror>)

include(GNUInstallDirs)
include(cmake/dependencies.cmake)
include(cmake/library.cmake)
include(cmake/programs.cmake)
if(FRAY_TESTS)
    enable_testing()
    include(cmake/tests.cmake)
endif()
