find_package(CLI11 REQUIRED)
find_library(UTF8PROC_LIBRARY utf8proc REQUIRED)

file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(topboard ${sources})
target_link_libraries(topboard PRIVATE topboard_internal CLI11::CLI11 ${UTF8PROC_LIBRARY})
set_target_properties(topboard PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
