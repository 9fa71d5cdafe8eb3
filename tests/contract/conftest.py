def pytest_configure(config):
    config.pluginmanager.import_plugin("schemathesis.pytest.plugin")
