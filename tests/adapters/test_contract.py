from tenuto.testing import AdapterContract


class TestMaf(AdapterContract):
    adapter = "maf"


class TestPydanticAi(AdapterContract):
    adapter = "pydantic-ai"
