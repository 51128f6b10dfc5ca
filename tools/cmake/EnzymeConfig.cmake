# Differentiate targets of a project whose compiler is clang.
#
#   find_package(Enzyme REQUIRED)
#   enzyme_differentiate(my_program)
#
# The target, and the project's libraries that it links, are then compiled and linked through enzyme-cc.
# Linking `ClangEnzymeFlags` or `LLDEnzymeFlags`, as projects that use Enzyme's plugin do, has the same effect.

cmake_policy(VERSION 3.21) # for linker launchers

# This file lies in a checkout, or inside the installed package.
set(_enzyme_hints ../../.venv/bin ../../../../../../../bin)
list(TRANSFORM _enzyme_hints PREPEND "${CMAKE_CURRENT_LIST_DIR}/")
find_program(Enzyme_CC enzyme-cc HINTS ${_enzyme_hints})
find_program(Enzyme_CXX enzyme-c++ HINTS ${_enzyme_hints})
unset(_enzyme_hints)
if(NOT Enzyme_CC OR NOT Enzyme_CXX)
  set(Enzyme_FOUND FALSE)
  set(Enzyme_NOT_FOUND_MESSAGE "enzyme-cc is not on the path. Activate its environment, or set Enzyme_CC and Enzyme_CXX.")
  return()
endif()
execute_process(COMMAND "${Enzyme_CC}" --print-include-dir
  OUTPUT_VARIABLE Enzyme_INCLUDE_DIR OUTPUT_STRIP_TRAILING_WHITESPACE COMMAND_ERROR_IS_FATAL ANY)

if(TARGET Enzyme::Enzyme)
  return()
endif()

foreach(_enzyme_name Enzyme::Enzyme ClangEnzymeFlags LLDEnzymeFlags)
  add_library(${_enzyme_name} INTERFACE IMPORTED GLOBAL)
  # The commands find the headers anyway; this is for editors, which read compile_commands.json.
  target_include_directories(${_enzyme_name} SYSTEM INTERFACE "${Enzyme_INCLUDE_DIR}")
endforeach()

function(enzyme_differentiate)
  foreach(target IN LISTS ARGN)
    if(NOT TARGET ${target})
      message(FATAL_ERROR "enzyme_differentiate: there is no target `${target}`.")
    endif()
    set_property(TARGET ${target} APPEND PROPERTY LINK_LIBRARIES Enzyme::Enzyme)
    set_property(TARGET ${target} APPEND PROPERTY INTERFACE_LINK_LIBRARIES $<BUILD_INTERFACE:Enzyme::Enzyme>)
  endforeach()
endfunction()

# Sets `result` to the target and all the targets that it links, directly or not.
function(_enzyme_linked_targets target result)
  set(found "")
  set(pending ${target})
  while(NOT pending STREQUAL "")
    list(POP_FRONT pending name)
    string(REGEX REPLACE "^\\$<(LINK_ONLY|BUILD_INTERFACE|TARGET_OBJECTS):(.*)>$" "\\2" name "${name}")
    if(NOT TARGET "${name}" OR name IN_LIST found)
      continue()
    endif()
    list(APPEND found ${name})
    foreach(property ALIASED_TARGET LINK_LIBRARIES INTERFACE_LINK_LIBRARIES SOURCES)
      get_target_property(more ${name} ${property})
      if(more)
        list(APPEND pending ${more})
      endif()
    endforeach()
  endwhile()
  set(${result} ${found} PARENT_SCOPE)
endfunction()

function(_enzyme_launch target)
  get_target_property(imported ${target} IMPORTED)
  get_target_property(alias ${target} ALIASED_TARGET)
  get_target_property(type ${target} TYPE)
  if(imported OR alias OR type MATCHES "INTERFACE_LIBRARY|UTILITY")
    return()
  endif()
  set(languages C CXX)
  set(launchers "${Enzyme_CC}" "${Enzyme_CXX}")
  foreach(language launcher IN ZIP_LISTS languages launchers)
    if(CMAKE_${language}_COMPILER MATCHES "enzyme-c[c+]+$")
      continue()
    elseif(CMAKE_${language}_COMPILER_ID AND NOT CMAKE_${language}_COMPILER_ID STREQUAL "Clang")
      message(FATAL_ERROR "Enzyme needs clang, but the ${language} compiler is ${CMAKE_${language}_COMPILER}. "
        "Configure a fresh build folder with CC=clang CXX=clang++, or with CC=enzyme-cc CXX=enzyme-c++.")
    endif()
    set_target_properties(${target} PROPERTIES
      ${language}_COMPILER_LAUNCHER "${launcher};--launch" ${language}_LINKER_LAUNCHER "${launcher};--launch")
  endforeach()
endfunction()

function(_enzyme_visit directory)
  get_directory_property(targets DIRECTORY "${directory}" BUILDSYSTEM_TARGETS)
  foreach(target IN LISTS targets)
    _enzyme_linked_targets(${target} linked)
    if(Enzyme::Enzyme IN_LIST linked OR ClangEnzymeFlags IN_LIST linked OR LLDEnzymeFlags IN_LIST linked)
      foreach(each IN LISTS linked)
        _enzyme_launch(${each})
      endforeach()
    endif()
  endforeach()
  get_directory_property(children DIRECTORY "${directory}" SUBDIRECTORIES)
  foreach(child IN LISTS children)
    _enzyme_visit("${child}")
  endforeach()
endfunction()

# Only when the whole project has been read is it known what each target links.
cmake_language(DEFER DIRECTORY "${CMAKE_SOURCE_DIR}" CALL _enzyme_visit "${CMAKE_SOURCE_DIR}")
