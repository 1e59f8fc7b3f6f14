# Writes the YAML files of a folder as a C table of Builtin.
#   cmake -DFOLDER=packs -DTABLE=BUILTIN_PACKS -DOUTPUT=packs.c -P embed.cmake

file(GLOB paths "${FOLDER}/*.yaml")
set(arrays "")
set(rows "")
foreach(path IN LISTS paths)
    cmake_path(GET path STEM name)
    string(MAKE_C_IDENTIFIER "text_${name}" array)
    file(READ "${path}" hex HEX)
    string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
    string(APPEND arrays "static const unsigned char ${array}[] = {${bytes}0};\n")
    string(APPEND rows "    {\"${name}\", {\"${name}.yaml\", (const char *)${array}, sizeof ${array} - 1}},\n")
endforeach()
file(WRITE "${OUTPUT}" "#include \"rules/library.h\"\n\n${arrays}\nconst Builtin ${TABLE}[] = {\n${rows}    {0}};\n")
