include(CMakePackageConfigHelpers)

set(package_dir ${CMAKE_INSTALL_LIBDIR}/cmake/topboard)
install(TARGETS topboard_library EXPORT topboard-targets)
install(DIRECTORY include/topboard TYPE INCLUDE)
install(EXPORT topboard-targets NAMESPACE topboard:: DESTINATION ${package_dir})
# A later version keeps all that an earlier one offered.
write_basic_package_version_file(topboard-config-version.cmake COMPATIBILITY AnyNewerVersion)
install(FILES cmake/topboard-config.cmake ${PROJECT_BINARY_DIR}/topboard-config-version.cmake
        DESTINATION ${package_dir})

install(FILES build/topboard.html DESTINATION ${CMAKE_INSTALL_DATADIR}/topboard OPTIONAL)
install(FILES README.md TYPE DOC)
install(FILES build/NOTICES.txt TYPE DOC OPTIONAL)
install(FILES LICENSE TYPE DOC RENAME copyright)
install(DIRECTORY docs examples TYPE DOC)

if(PROJECT_IS_TOP_LEVEL)
  set(CPACK_GENERATOR DEB)
  set(CPACK_PACKAGE_CONTACT "The topboard authors")
  set(CPACK_PACKAGE_DESCRIPTION
      "A command, an offline web page and a C++ library that rank, explain and check\nSwiss tournaments and duplicate bridge sessions.")
  set(CPACK_STRIP_FILES ON)
  set(CPACK_DEBIAN_FILE_NAME DEB-DEFAULT)
  set(CPACK_DEBIAN_PACKAGE_SECTION games)
  set(CPACK_DEBIAN_PACKAGE_SHLIBDEPS ON)
  # A program that links the library links these too.
  set(CPACK_DEBIAN_PACKAGE_RECOMMENDS "libxml2-dev, libminizip-dev, zlib1g-dev, libutf8proc-dev")
  set(CPACK_DEBIAN_COMPRESSION_TYPE xz)
  include(CPack)
endif()
