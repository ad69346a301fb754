cmake_minimum_required(VERSION 3.21)
project(standings LANGUAGES CXX)

# Uses the installed topboard, or with -DTOPBOARD_GIT=URL fetches and builds it.
if(TOPBOARD_GIT)
  include(FetchContent)
  FetchContent_Declare(topboard GIT_REPOSITORY ${TOPBOARD_GIT} GIT_TAG main)
  FetchContent_MakeAvailable(topboard)
else()
  find_package(topboard 0.1 REQUIRED)
endif()

add_executable(standings standings.cpp)
target_link_libraries(standings PRIVATE topboard::topboard)
