all:
	cmake --preset default
	cmake --build build -j2
test: all
	ctest --preset default
