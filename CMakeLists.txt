cmake_minimum_required(VERSION 3.21)
project(topboard VERSION 0.2.0 LANGUAGES CXX
        DESCRIPTION "Exact Swiss tie-breaks and duplicate bridge percentages, with the working")

# A project that fetches topboard gets the library alone, and needs nothing that the rest does.
option(TOPBOARD_CLI "Build the command" ${PROJECT_IS_TOP_LEVEL})
option(TOPBOARD_INSTALL "Make the rules that install and package" ${PROJECT_IS_TOP_LEVEL})
option(TOPBOARD_TESTS "Build the tests" OFF)
option(TOPBOARD_FUZZ "Build the fuzzer; it needs clang" OFF)
option(TOPBOARD_WERROR "Make warnings errors" OFF)
option(TOPBOARD_SANITIZE "Build with the address and undefined-behaviour sanitizers" OFF)
set(TOPBOARD_RELEASE_BUILD "" CACHE PATH "Another build folder, to which the tests are linked too")

if(PROJECT_IS_TOP_LEVEL AND NOT CMAKE_BUILD_TYPE)
  set(CMAKE_BUILD_TYPE Release CACHE STRING "" FORCE)
endif()
set(CMAKE_CXX_EXTENSIONS OFF)

add_compile_options(-Wall -Wextra -Wshadow -Wno-missing-field-initializers
                    $<$<BOOL:${TOPBOARD_WERROR}>:-Werror>)
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_CXX_COMPILER_VERSION VERSION_LESS 13)
  # When optimising, g++ 12 gives these wrongly inside std::string and std::optional.
  add_compile_options(-Wno-restrict -Wno-maybe-uninitialized)
endif()
if(EMSCRIPTEN)
  # The page is published, so its messages must not name the folder that it was built in.
  add_compile_options(-fmacro-prefix-map=${PROJECT_SOURCE_DIR}/= -fmacro-prefix-map=${PROJECT_BINARY_DIR}/=)
endif()
if(PROJECT_IS_TOP_LEVEL)
  # -O3 takes much longer to compile, and the benchmarks gain nothing from it.
  string(REPLACE -O3 -O2 CMAKE_CXX_FLAGS_RELEASE "${CMAKE_CXX_FLAGS_RELEASE}")
endif()
if(TOPBOARD_SANITIZE)
  # The tests' own code goes without, so that it can be linked to a release build too.
  set(sanitize -fsanitize=address -fsanitize=undefined -fno-sanitize-recover=all -D_GLIBCXX_ASSERTIONS)
  add_compile_options("$<$<NOT:$<BOOL:$<TARGET_PROPERTY:TOPBOARD_TEST_CODE>>>:${sanitize}>")
  add_link_options($<$<NOT:$<BOOL:$<TARGET_PROPERTY:TOPBOARD_TEST_CODE>>>:-fsanitize=address$<COMMA>undefined>)
endif()

include(cmake/library.cmake)
if(EMSCRIPTEN)
  add_subdirectory(web/wasm)
  return()
endif()
if(TOPBOARD_CLI)
  add_subdirectory(cli)
endif()
if(TOPBOARD_FUZZ)
  add_subdirectory(fuzz)
endif()
if(TOPBOARD_INSTALL)
  include(cmake/install.cmake)
endif()
if(TOPBOARD_TESTS)
  enable_testing()
  add_subdirectory(tests)
endif()
