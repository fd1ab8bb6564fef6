cmake_minimum_required(VERSION 3.24)
project(Rackoner VERSION 0.2.0 DESCRIPTION "Rent, commit, lease or own GPUs" LANGUAGES CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
set(CMAKE_CXX_EXTENSIONS OFF)
set(CMAKE_CXX_SCAN_FOR_MODULES OFF)
set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})

include(CTest)
find_package(Qt6 6.4 REQUIRED COMPONENTS Core Concurrent Sql Widgets Charts PrintSupport LinguistTools)
include(packaging/qcustomplot.cmake)
find_package(nlohmann_json 3.10 REQUIRED)
find_package(LibArchive 3.4 REQUIRED)
find_package(ZLIB REQUIRED)
find_package(PkgConfig REQUIRED)
pkg_check_modules(poppler REQUIRED IMPORTED_TARGET poppler-glib>=0.82)
pkg_check_modules(xlsxwriter REQUIRED IMPORTED_TARGET xlsxwriter)

find_program(CCACHE ccache)
if(CCACHE AND NOT MSVC AND NOT CMAKE_CXX_COMPILER_LAUNCHER)
    # With paths made relative, one cache serves every checkout.
    set(CMAKE_CXX_COMPILER_LAUNCHER ${CMAKE_COMMAND} -E env CCACHE_BASEDIR=${PROJECT_SOURCE_DIR}
        CCACHE_SLOPPINESS=pch_defines,time_macros,include_file_mtime,include_file_ctime ${CCACHE})
endif()

find_program(MOLD mold)
if(MOLD AND CMAKE_SYSTEM_NAME STREQUAL Linux)
    include(CheckLinkerFlag)
    check_linker_flag(CXX -fuse-ld=mold compiler_takes_mold)
    if(compiler_takes_mold)
        add_link_options(-fuse-ld=mold)
    endif()
endif()

include_directories(${PROJECT_SOURCE_DIR})
set(RACKONER_ID org.rackoner.Rackoner)
add_compile_definitions(RACKONER_VERSION="${PROJECT_VERSION}")
if(MSVC)
    add_compile_options(/W3 /utf-8 /bigobj /Zc:preprocessor)
    add_compile_definitions(NOMINMAX)
else()
    # Without contraction, processors with and without fused multiply-add give the same numbers. Without traps,
    # which changes no result, loops with a condition in them can be vectorized.
    add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion -Wold-style-cast
        -Wnon-virtual-dtor -ffp-contract=off -fno-trapping-math)
endif()
if(CMAKE_CXX_COMPILER_ID STREQUAL GNU AND CMAKE_SYSTEM_PROCESSOR STREQUAL x86_64)
    # GCC would clear each array of months with "rep stos", a fifth of a trial's time, and under Qt's -fPIC it would
    # inline no function that is not marked so. Jamming two months into one loop keeps that from being vectorized.
    add_compile_options(-mstringop-strategy=libcall -fno-semantic-interposition -fno-loop-unroll-and-jam)
endif()

# Only libraries' headers are precompiled, so that editing one of ours rebuilds little. ccache needs these for that.
add_compile_options($<$<CXX_COMPILER_ID:GNU>:-fpch-preprocess>
    "$<$<CXX_COMPILER_ID:Clang,AppleClang>:SHELL:-Xclang -fno-pch-timestamp>")

# Compiles each folder of a target as one unit, so a name in an unnamed namespace must be unique in its folder.
function(batch_by_folder target)
    set_target_properties(${target} PROPERTIES UNITY_BUILD ON UNITY_BUILD_MODE GROUP)
    get_target_property(sources ${target} SOURCES)
    foreach(source IN LISTS sources)
        cmake_path(ABSOLUTE_PATH source)
        cmake_path(GET source PARENT_PATH folder)
        cmake_path(GET folder FILENAME group)
        set_source_files_properties(${source} PROPERTIES UNITY_GROUP ${group})
    endforeach()
endfunction()

if(NOT MSVC)
    set(lightly_optimized $<$<CONFIG:Release>:-O1>)
    # The sanitizers' build is a Debug one that optimizes, which pays only in the model.
    set(window_optimization ${lightly_optimized} $<$<CONFIG:Debug>:-O0>)
endif()

include(packaging/layers.cmake)
add_subdirectory(model)
add_subdirectory(resources)
add_subdirectory(translations)
add_subdirectory(ui)
add_subdirectory(app)
add_subdirectory(packaging)
if(BUILD_TESTING)
    add_subdirectory(tests)
endif()

# Pricing is twenty times slower under the sanitizers, and the window prices thousands of plans for each click. So the
# window and the program can take the pricing layers from a release build. The model's own tests never do.
set(RACKONER_PRICING_FROM "" CACHE PATH "A finished release build of the same sources")
if(RACKONER_PRICING_FROM)
    foreach(layer IN ITEMS scenario costs ranking)
        foreach(target IN ITEMS rackoner window_tests)
            set(library ${RACKONER_PRICING_FROM}/model/librackoner_${layer}.a)
            target_link_options(${target} PRIVATE LINKER:--whole-archive,${library},--no-whole-archive)
            set_property(TARGET ${target} APPEND PROPERTY LINK_DEPENDS ${library})
        endforeach()
    endforeach()
endif()
