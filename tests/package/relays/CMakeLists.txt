# A C++ game's build, against an installed Fray.
cmake_minimum_required(VERSION 3.21)
project(game LANGUAGES CXX)
find_package(fray 0.1 REQUIRED)

set_source_files_properties(relay.c PROPERTIES LANGUAGE CXX)
add_compile_options(-std=c++11 -Wall -Wextra -Wpedantic -Werror)
set(CMAKE_NO_SYSTEM_FROM_IMPORTED ON)
foreach(library fray shared)
    add_executable(with_${library} relay.c)
    target_link_libraries(with_${library} PRIVATE fray::${library})
endforeach()
