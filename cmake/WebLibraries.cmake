# In place of Dependencies.cmake under Emscripten. `scripts/web` puts the libraries' sources in TCO_WEB_SOURCES, with
# links to the headers of those that need no compiling.
enable_language(C)
set(sources ${TCO_WEB_SOURCES})
set(CMAKE_CXX_STANDARD 17)  # For the libraries. Our own parts ask for 20.
add_compile_options(-fwasm-exceptions -msimd128)
set(CMAKE_CXX_FLAGS_RELEASE "-Os -DNDEBUG")
set(CMAKE_C_FLAGS_RELEASE "-Os -DNDEBUG")

foreach(name Boost::headers Eigen3::Eigen Iconv::Iconv nlohmann_json::nlohmann_json Threads::Threads)
  add_library(${name} INTERFACE IMPORTED)
  target_include_directories(${name} INTERFACE ${sources}/headers)
endforeach()

# tco_web_library(ALIAS INCLUDE_FOLDER PATTERN...), with paths from TCO_WEB_SOURCES.
function(tco_web_library alias include_folder)
  string(MAKE_C_IDENTIFIER web_${alias} name)
  list(TRANSFORM ARGN PREPEND ${sources}/)
  file(GLOB files ${ARGN})
  add_library(${name} STATIC ${files})
  add_library(${alias} ALIAS ${name})
  target_include_directories(${name} SYSTEM PUBLIC ${sources}/${include_folder})
  target_compile_options(${name} PRIVATE -w ${web_library_flags})
  set_target_properties(${name} PROPERTIES UNITY_BUILD OFF)
endfunction()

set(TCO_YAML_TARGET yaml-cpp::yaml-cpp)
tco_web_library(fmt::fmt fmtlib/include fmtlib/src/format.cc)
tco_web_library(pugixml::pugixml pugixml/src pugixml/src/pugixml.cpp)
tco_web_library(utf8proc::utf8proc utf8proc utf8proc/utf8proc.c)
tco_web_library(mbedtls::sha256 mbedtls/include mbedtls/library/sha256.c mbedtls/library/platform_util.c)
set(web_library_flags -include cstdint)  # Newer compilers no longer bring it unasked.
tco_web_library(yaml-cpp::yaml-cpp yaml-cpp/include yaml-cpp/src/*.cpp)
set(web_library_flags -I${sources}/zlib -DNOCRYPT -DNOUNCRYPT -DUSE_FILE32API -DUSE_NO_MD5 -DUSE_STANDARD_TMPFILE)
tco_web_library(xlsxwriter::xlsxwriter libxlsxwriter/include libxlsxwriter/src/*.c
  libxlsxwriter/third_party/minizip/ioapi.c libxlsxwriter/third_party/minizip/zip.c
  zlib/adler32.c zlib/crc32.c zlib/deflate.c zlib/trees.c zlib/zutil.c)
