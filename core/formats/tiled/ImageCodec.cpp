#include "core/formats/tiled/ImageCodec.h"

#include "core/formats/tiled/FieldCodec.h"
#include "core/formats/tiled/Packing.h"

namespace rehearsal {
namespace {

std::string readEmbeddedBytes(NodeReader& in)
{
    in.scalar("encoding");
    Result<std::string> bytes = fromBase64(in.content().text);
    if (!bytes)
        in.fail(bytes.error().cause);
    return std::move(*bytes);
}

} // namespace

Image readImage(NodeReader& in)
{
    Image image;
    if (!in.isXml()) {
        readFields(in, imageFields(), image);
        return image;
    }
    in.child("image", [&](NodeReader& element) {
        readFields(element, imageFields(), image);
        element.child("data", [&](NodeReader& data) { image.data = Cow(readEmbeddedBytes(data)); });
    });
    return image;
}

void writeImage(NodeWriter& out, const Image* old, const Image& now)
{
    if ((old ? *old : Image()) == now) {
        out.keepChild("image");
    } else if (!out.isXml()) {
        Image linked = now;
        linked.format.clear();
        writeFields(out, imageFields(), old, linked);
        if (!now.data->empty())
            out.context().lose(say("Formats", "embedded images"));
    } else {
        out.setChild("image", [&](NodeWriter& element) {
            writeFields(element, imageFields(), old, now);
            if (now.data->empty()) {
                element.unsetChild("data");
            } else if (!old || old->data != now.data) {
                element.setChild("data", [&](NodeWriter& data) {
                    data.set("encoding", {"base64"});
                    data.setText({}, toBase64(*now.data));
                });
            }
        });
    }
}

} // namespace rehearsal
