# Writes a page as the C string REPORT_PAGE, which is empty if there is no page.
#   cmake -DPAGE=report.html -DOUTPUT=page.c -P embed_page.cmake

set(hex "")
if(PAGE)
    file(READ "${PAGE}" hex HEX)
endif()
string(REGEX REPLACE "(..)" "0x\\1," bytes "${hex}")
file(WRITE "${OUTPUT}" "const unsigned char REPORT_PAGE[] = {${bytes}0};\n")
