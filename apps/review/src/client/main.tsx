import { render } from "preact";
import { LocationProvider, Route, Router } from "preact-iso/router";
import { EpisodesCompared } from "./compare/episodes-compared.tsx";
import { RunsCompared } from "./compare/runs-compared.tsx";
import { EpisodeScreen } from "./episode/episode-screen.tsx";
import { ReportScreen } from "./run/report-screen.tsx";
import { RunScreen } from "./run/run-screen.tsx";
import { RunsScreen } from "./runs/runs-screen.tsx";
import { Screen } from "./shared/screen.tsx";

function NotFound() {
  return (
    <Screen title="Not found" trail={[]}>
      <h1>There is no such page</h1>
    </Screen>
  );
}

render(
  <LocationProvider>
    <Router>
      <Route path="/" component={RunsScreen} />
      <Route path="/runs" component={RunsScreen} />
      <Route path="/runs/:run" component={RunScreen} />
      <Route path="/runs/:run/report" component={ReportScreen} />
      <Route path="/runs/:run/:taskId/:trial" component={EpisodeScreen} />
      <Route path="/compare" component={RunsCompared} />
      <Route path="/compare/episodes" component={EpisodesCompared} />
      <Route default component={NotFound} />
    </Router>
  </LocationProvider>,
  document.body,
);
