#include <QCoreApplication>
#include <QGenericPlugin>
#include <QTimer>

#include <cstdlib>

/// Ends any Qt program once its first window has been painted, so that real programs can be timed unchanged.
class FirstPaint : public QGenericPlugin {
    Q_OBJECT
    Q_PLUGIN_METADATA(IID QGenericPluginFactoryInterface_iid FILE "first_paint.json")

public:
    QObject* create(const QString&, const QString&) override
    {
        QCoreApplication::instance()->installEventFilter(this);
        return new QObject;
    }

    bool eventFilter(QObject*, QEvent* event) override
    {
        if (event->type() == QEvent::Paint)
            QTimer::singleShot(0, this, [] { std::_Exit(0); });
        return false;
    }
};

#include "first_paint.moc"
