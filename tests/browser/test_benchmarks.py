"""The Benchmarks page."""

from playwright.sync_api import expect


def test_an_editor_cancels_a_long_run_and_reads_the_plots_of_one_on_a_scene(world, ada):
    for x in range(3):
        world.place(world.crate, x=50 * x)
    page = ada.page
    page.goto(f"{world.url}/benchmarks")
    runs, sizes = page.get_by_role("list", name="Runs").get_by_role("listitem"), page.get_by_label("Nodes", exact=True)

    page.get_by_label("Measure").select_option("Sorting")
    sizes.fill("many")
    ada.button("Start").click()
    expect(page.get_by_role("alert")).to_contain_text("“many” is not a number of nodes")
    sizes.fill("400k")
    ada.button("Start").click()
    ada.button("Cancel run").click()
    expect(runs).to_contain_text(["Cancelled"])

    page.get_by_label("World").select_option("Yard")
    sizes.fill("3, 1,000")
    page.get_by_label("Quick").check()
    ada.button("Start").click()

    expect(runs).to_contain_text(["Sorting: YardDone", "Cancelled"], timeout=90_000)
    expect(page.get_by_role("img", name="against the number of nodes").locator("canvas")).to_have_count(2)
    expect(ada.panel("Comparisons, as figures").locator("tbody td:nth-child(2)")).to_have_text(["2", "999"])
    expect(page.get_by_role("link", name=f"Yard at event {world.ada.seq}")).to_be_visible()
    assert ada.serious_violations() == []
