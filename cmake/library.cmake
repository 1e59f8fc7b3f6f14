# libfray, static (fray::fray) and shared (fray::shared). Both show only the symbols of include/fray.
# Tests and benchmarks link fray_inner, which is the same code with nothing hidden.

function(fray_embed folder table)
    file(GLOB paths CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/${folder}/*.yaml)
    # The list is rewritten only when it changes, so removing a file also remakes the table.
    file(CONFIGURE OUTPUT embedded/${folder}.list CONTENT "${paths}")
    add_custom_command(OUTPUT embedded/${folder}.c
        COMMAND ${CMAKE_COMMAND} -DFOLDER=${PROJECT_SOURCE_DIR}/${folder} -DTABLE=${table}
            -DOUTPUT=embedded/${folder}.c -P ${PROJECT_SOURCE_DIR}/cmake/embed.cmake
        DEPENDS ${paths} ${PROJECT_BINARY_DIR}/embedded/${folder}.list cmake/embed.cmake
        VERBATIM)
endfunction()
fray_embed(packs BUILTIN_PACKS)
fray_embed(examples BUILTIN_EXAMPLES)

add_library(fray_inner_headers INTERFACE)
target_include_directories(fray_inner_headers INTERFACE src include)
target_compile_definitions(fray_inner_headers INTERFACE
    FRAY_VERSION="${PROJECT_VERSION}" $<$<BOOL:${FRAY_THREADS}>:FRAY_THREADS>
    $<$<BOOL:${FRAY_TIME_ZONES}>:FRAY_TIME_ZONES>)

set(objects "")
macro(fray_add_objects target)
    add_library(${target} OBJECT ${ARGN})
    target_link_libraries(${target} PRIVATE fray_inner_headers ${FRAY_THIRD_PARTY} ${FRAY_SYSTEM})
    list(APPEND objects $<TARGET_OBJECTS:${target}>)
endmacro()

file(GLOB_RECURSE sources CONFIGURE_DEPENDS src/*.c)
list(FILTER sources EXCLUDE REGEX "/dice_fill\\.c$")
fray_add_objects(fray_plain ${sources} embedded/packs.c embedded/examples.c)

# At -O3, GCC turns a choice at the end of a loop into a branch, which no processor could predict for a strike.
set_source_files_properties(src/battle/clash/landing.c PROPERTIES COMPILE_OPTIONS $<$<C_COMPILER_ID:GNU>:-fno-split-paths>)

# Vector code is compiled again for each instruction set, and the library picks one at run time.
list(FILTER sources INCLUDE REGEX "_lanes\\.c$")
if(CMAKE_SYSTEM_PROCESSOR MATCHES "^(x86_64|amd64|AMD64)$" AND CMAKE_SIZEOF_VOID_P EQUAL 8)
    target_compile_definitions(fray_inner_headers INTERFACE FRAY_X86_VECTORS)
    fray_add_objects(fray_avx2 ${sources} src/base/dice_fill.c)
    target_compile_options(fray_avx2 PRIVATE -DLANES_AVX2 -mavx2 -mbmi2 -mpopcnt)
    fray_add_objects(fray_avx512 ${sources} src/base/dice_fill.c)
    target_compile_options(fray_avx512 PRIVATE -DLANES_AVX512 -mavx512f -mbmi2 -mpopcnt)
    if(MINGW AND CMAKE_C_COMPILER_ID STREQUAL GNU)
        # On Windows, gcc spills wide vectors as if the stack were aligned for them, which it is not.
        target_compile_options(fray_avx2 PRIVATE -Wa,-muse-unaligned-vector-move)
        target_compile_options(fray_avx512 PRIVATE -Wa,-muse-unaligned-vector-move)
    endif()
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "^(aarch64|arm64|ARM64|wasm32)$")
    target_compile_definitions(fray_inner_headers INTERFACE FRAY_128_VECTORS)
    fray_add_objects(fray_128 ${sources} src/base/dice_fill.c)
    target_compile_options(fray_128 PRIVATE -DLANES_128)
endif()

add_library(fray_inner STATIC EXCLUDE_FROM_ALL ${objects})
target_link_libraries(fray_inner PUBLIC fray_inner_headers ${FRAY_SYSTEM})

# A dependency that was built here goes inside. Any other is linked by its file, which an installed target can name too.
set(FRAY_LINKED_FILES "")
foreach(dependency IN LISTS FRAY_THIRD_PARTY)
    get_target_property(file ${dependency} IMPORTED_LOCATION)
    if(file)
        list(APPEND FRAY_LINKED_FILES ${file})
    else()
        list(APPEND objects $<TARGET_OBJECTS:${dependency}>)
    endif()
endforeach()

if(CMAKE_EXECUTABLE_FORMAT STREQUAL ELF)
    # An archive does not honour hidden visibility, so the objects are joined into one whose inner symbols are local.
    add_custom_command(OUTPUT libfray.o
        COMMAND ${CMAKE_LINKER} -r -o libfray.o ${objects}
        COMMAND ${CMAKE_OBJCOPY} --localize-hidden libfray.o
        DEPENDS ${objects}
        COMMAND_EXPAND_LISTS VERBATIM)
    add_library(fray_static STATIC libfray.o)
    add_dependencies(fray_static fray_inner)
else()
    add_library(fray_static STATIC ${objects})
endif()
add_library(fray::fray ALIAS fray_static)

if(CMAKE_SYSTEM_PROCESSOR STREQUAL wasm32)
    add_executable(fray_wasm bindings/javascript/module.c)
    set_target_properties(fray_wasm PROPERTIES OUTPUT_NAME fray SUFFIX .wasm)
    target_link_libraries(fray_wasm PRIVATE fray_static)
    # With the stack first, its overflow traps and cannot write over the data.
    target_link_options(fray_wasm PRIVATE -mexec-model=reactor
        LINKER:--export-dynamic,--export=malloc,--export=free,--stack-first,-z,stack-size=2097152,--strip-all)
    set(FRAY_LIBRARIES fray_static)
else()
    add_library(fray_shared SHARED ${objects})
    add_library(fray::shared ALIAS fray_shared)
    set(FRAY_LIBRARIES fray_static fray_shared)
    if(NOT ANDROID)
        set_target_properties(fray_shared PROPERTIES VERSION ${PROJECT_VERSION} SOVERSION ${PROJECT_VERSION_MAJOR})
    endif()
endif()

if(WIN32)
    # Windows has no visibility. A list of the exports lets one header serve both libraries.
    file(GLOB headers CONFIGURE_DEPENDS include/fray/*.h)
    set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS ${headers})
    set(exports "EXPORTS\n")
    foreach(header IN LISTS headers)
        file(READ ${header} text)
        string(REGEX MATCHALL "\nFRAY_API [^(]+" declarations "${text}")
        list(TRANSFORM declarations REPLACE "^.*[ *](fray_[a-z0-9_]+)$" "\\1\n")
        string(APPEND exports ${declarations})
    endforeach()
    file(CONFIGURE OUTPUT fray.def CONTENT "${exports}")
    target_sources(fray_shared PRIVATE ${PROJECT_BINARY_DIR}/fray.def)
    set_target_properties(fray_shared PROPERTIES PREFIX "")
endif()

foreach(target IN LISTS FRAY_LIBRARIES)
    set_target_properties(${target} PROPERTIES OUTPUT_NAME fray LINKER_LANGUAGE C)
    target_include_directories(${target} INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>)
    target_link_libraries(${target} PRIVATE ${FRAY_LINKED_FILES} ${FRAY_SYSTEM})
endforeach()
