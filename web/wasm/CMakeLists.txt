# The library as a WebAssembly module, topboard.wasm, and the script that loads it, topboard.js.
add_executable(topboard_wasm binding.cpp)
set_target_properties(topboard_wasm PROPERTIES OUTPUT_NAME topboard)
set_target_properties(topboard_library PROPERTIES POSITION_INDEPENDENT_CODE OFF)
target_link_libraries(topboard_wasm PRIVATE topboard_internal)
# Do not compile the scoring with -Os: this Emscripten then stops inlining, and the outlook is ten times slower.
# Above -O1 the link runs Binaryen, which takes half a minute to gain little.
target_link_options(topboard_wasm PRIVATE
  -O1 -fwasm-exceptions --bind -sMODULARIZE -sEXPORT_ES6 -sUSE_ES6_IMPORT_META=0 -sENVIRONMENT=web,worker
  -sALLOW_MEMORY_GROWTH -sFILESYSTEM=0 -sDYNAMIC_EXECUTION=0)
# Until this version 5 MB was the default, and the setting had another name.
if(EMSCRIPTEN_VERSION VERSION_GREATER_EQUAL 3.1.27)
  target_link_options(topboard_wasm PRIVATE -sSTACK_SIZE=5MB)
endif()
