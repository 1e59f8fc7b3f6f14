# The libraries that libfray uses, as fray::yaml, fray::jansson, fray::utf8proc and fray::csv.

if(FRAY_DEPENDENCY_SOURCES)
    include(cmake/sources.cmake)
endif()

function(fray_find_library name header)
    if(TARGET fray::${name})
        return()
    endif()
    find_path(FRAY_${name}_INCLUDE ${header} REQUIRED)
    find_library(FRAY_${name}_LIBRARY NAMES ${ARGN} REQUIRED)
    add_library(fray::${name} UNKNOWN IMPORTED)
    set_target_properties(fray::${name} PROPERTIES
        IMPORTED_LOCATION ${FRAY_${name}_LIBRARY}
        INTERFACE_INCLUDE_DIRECTORIES ${FRAY_${name}_INCLUDE})
endfunction()

fray_find_library(yaml yaml.h yaml)
fray_find_library(jansson jansson.h jansson)
fray_find_library(utf8proc utf8proc.h utf8proc)
fray_find_library(csv csv.h csv)
set(FRAY_THIRD_PARTY fray::yaml fray::jansson fray::utf8proc fray::csv)

if(FRAY_TIME_ZONES)
    fray_find_library(ical libical/ical.h ical)
    list(APPEND FRAY_THIRD_PARTY fray::ical)
endif()

set(FRAY_SYSTEM m)
if(FRAY_THREADS OR FRAY_TIME_ZONES)
    find_package(Threads REQUIRED)
    list(APPEND FRAY_SYSTEM Threads::Threads)
endif()
