find_package(GTest REQUIRED)
find_package(rapidcheck REQUIRED)
include(GoogleTest)

file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
add_library(test_support STATIC ${support_sources})
target_include_directories(test_support PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
# The programs share precompiled headers, so they must share these definitions too.
target_compile_definitions(test_support PUBLIC TOPBOARD_SOURCE_DIR="${PROJECT_SOURCE_DIR}"
  TOPBOARD_BINARY_DIR="${PROJECT_BINARY_DIR}" $<$<BOOL:${TOPBOARD_SANITIZE}>:TOPBOARD_SANITIZE>)
target_link_libraries(test_support PUBLIC topboard_internal GTest::gmock GTest::gtest_main rapidcheck)
# Optimising test bodies costs minutes of compiling and saves nothing.
target_compile_options(test_support PUBLIC -O0)
target_precompile_headers(test_support PRIVATE ${common_headers} <filesystem> <gmock/gmock.h>)

set(property_settings "seed=20260301")
if(TOPBOARD_SANITIZE)
  string(APPEND property_settings " max_success=30")
endif()

# One program for each folder: tests/swiss becomes test_swiss.
file(GLOB test_sources CONFIGURE_DEPENDS RELATIVE ${CMAKE_CURRENT_SOURCE_DIR} */*_test.cpp)
foreach(source ${test_sources})
  cmake_path(GET source PARENT_PATH folder)
  if(NOT TARGET test_${folder})
    add_executable(test_${folder})
    target_link_libraries(test_${folder} PRIVATE test_support)
    target_precompile_headers(test_${folder} REUSE_FROM test_support)
    set_target_properties(test_${folder} PROPERTIES UNITY_BUILD_BATCH_SIZE 0)
    gtest_discover_tests(test_${folder} DISCOVERY_MODE PRE_TEST
                         PROPERTIES ENVIRONMENT "RC_PARAMS=${property_settings}")
  endif()
  target_sources(test_${folder} PRIVATE ${source})
endforeach()

# These run the built command.
add_dependencies(test_cli topboard)
add_dependencies(test_docs topboard)

target_sources(test_fuzz PRIVATE ../fuzz/targets.cpp)
target_include_directories(test_fuzz PRIVATE ../fuzz)
