#pragma once

#include "core/base/Color.h"
#include "core/base/Geometry.h"
#include "core/base/Result.h"

#include <QColor>
#include <QCoreApplication>
#include <QPolygonF>
#include <QRectF>
#include <QString>

// Between core's types and Qt's.

namespace rehearsal {

inline QString toQt(std::string_view text)
{
    return QString::fromUtf8(text.data(), static_cast<qsizetype>(text.size()));
}

inline QPointF toQt(Vec2 point)
{
    return {point.x, point.y};
}

inline QRectF toQt(const Rect& box)
{
    return box.valid() ? QRectF(toQt(box.min), toQt(box.max)) : QRectF();
}

inline QColor toQt(Color color)
{
    return QColor::fromRgba(color.argb);
}

inline QColor withAlpha(QColor color, int alpha)
{
    color.setAlpha(alpha);
    return color;
}

/// For text on a colour.
inline QColor inkOn(const QColor& ground)
{
    return 3 * ground.red() + 6 * ground.green() + ground.blue() > 1200 ? QColor(16, 18, 24) : QColor(Qt::white);
}

inline QPolygonF toQt(const Polygon& points)
{
    QPolygonF polygon;
    for (const Vec2 point : points)
        polygon.append(toQt(point));
    return polygon;
}

inline Vec2 fromQt(QPointF point)
{
    return {point.x(), point.y()};
}

inline Rect fromQt(const QRectF& rect)
{
    return {fromQt(rect.topLeft()), fromQt(rect.bottomRight())};
}

inline QString translated(const Message& message)
{
    return toQt(message.text([](const char* context, const char* source, int count) {
        return QCoreApplication::translate(context, source, nullptr, count).toStdString();
    }));
}

inline QString translated(const Phrase& text)
{
    return text.context ? translated(text.message()) : QString();
}

inline QString translated(const Error& error)
{
    return translated(error.message());
}

/// Tooltips guess at markup, so users' text must be marked up to stay text.
inline QString plainTooltip(const QString& text)
{
    return text.isEmpty() ? text : QStringLiteral("<p style='white-space:pre'>%1</p>").arg(text.toHtmlEscaped());
}

/// Keeps an "&" in a tab, menu or button from becoming a mnemonic.
inline QString withoutMnemonics(QString text)
{
    return text.replace(u'&', QStringLiteral("&&"));
}

} // namespace rehearsal
