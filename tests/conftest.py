def pytest_addoption(parser):
    parser.addoption(
        "--adapter",
        metavar="COMMAND",
        help="run tests/features on the adapter that COMMAND starts, not on the reference",
    )
