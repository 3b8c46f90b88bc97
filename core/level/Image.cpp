#include "core/level/Image.h"

namespace rehearsal {

const Fields<Image>& imageFields()
{
    static const Fields<Image> fields{
        field<&Image::format>({.name = "format", .jsonName = "imageformat"}),
        field<&Image::source>({.name = "source", .jsonName = "image", .label = phrase("Fields", "Image")}),
        field<&Image::transparent>({.name = "trans", .jsonName = "transparentcolor", .bareInXml = true}),
        field<&Image::width>({.name = "width", .jsonName = "imagewidth"}),
        field<&Image::height>({.name = "height", .jsonName = "imageheight"}),
    };
    return fields;
}

} // namespace rehearsal
