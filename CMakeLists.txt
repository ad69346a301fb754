cmake_minimum_required(VERSION 3.21)
project(topboard VERSION 0.1.0 LANGUAGES CXX
        DESCRIPTION "Exact Swiss tie-breaks and duplicate bridge percentages, with the working")

# A project that fetches topboard gets the library alone, and needs nothing that the rest does.
option(TOPBOARD_CLI "Build the command" ${PROJECT_IS_TOP_LEVEL})
option(TOPBOARD_TESTS "Build the tests" OFF)
option(TOPBOARD_WERROR "Make warnings errors" OFF)
option(TOPBOARD_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${TOPBOARD_WERROR}>:-Werror>)
if(TOPBOARD_SANITIZE)
  add_compile_options(-fsanitize=address,undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_link_options(-fsanitize=address,undefined)
endif()

include(cmake/library.cmake)
if(EMSCRIPTEN)
  add_subdirectory(web/wasm)
  return()
endif()
if(TOPBOARD_CLI)
  add_subdirectory(cli)
endif()
if(TOPBOARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
