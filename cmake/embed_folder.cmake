# Writes the files under a folder as a C table of Embedded, with a gzipped twin of each page, script and style sheet.
#   cmake -DFOLDER=web/game -DTABLE=CLIENT_FILES -DOUTPUT=client.c -P embed_folder.cmake

set(arrays "")
set(rows "")
macro(embed name path)
    string(MAKE_C_IDENTIFIER "file_${name}" array)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", (const char *)${array}, sizeof ${array} - 1},\n")
endmacro()

if(FOLDER)
    file(GLOB_RECURSE names RELATIVE "${FOLDER}" "${FOLDER}/*")
endif()
foreach(name IN LISTS names)
    embed("${name}" "${FOLDER}/${name}")
    if(name MATCHES "\\.(html|js|css|svg)$")
        file(ARCHIVE_CREATE OUTPUT "${OUTPUT}.gz" PATHS "${FOLDER}/${name}" FORMAT raw COMPRESSION GZip COMPRESSION_LEVEL 9)
        embed("${name}.gz" "${OUTPUT}.gz")
    endif()
endforeach()
file(WRITE "${OUTPUT}" "#include \"base/embedded.h\"\n\n${arrays}\nconst Embedded ${TABLE}[] = {\n${rows}    {0}};\n")
