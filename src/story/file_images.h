#pragma once

#include "scene/image_table.h"

namespace emaki {

struct FileImage {
    ImageName name;
    std::string file;
};

/// The images that the pictures in images/ stand for. Of several with one name, the first counts.
std::vector<FileImage> file_images(const std::vector<std::string>& files);

}  // namespace emaki
