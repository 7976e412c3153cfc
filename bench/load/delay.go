package main

import (
	"context"
	"database/sql"
	"io"
	"net"
	"slices"
	"sync/atomic"
	"time"
)

// delayer is a proxy that stands in for a network. It holds back all that its clients send by the same time, however much
// that is, and passes the answers on at once.
type delayer struct {
	net.Listener

	target string
	delay  time.Duration
	// sends counts what it has passed on, and held adds up the nanoseconds for which each was really held.
	sends, held atomic.Int64
}

// startDelayer serves until it is closed. Each connection lasts until either end closes it.
func startDelayer(target string, delay time.Duration) (*delayer, error) {
	listener, err := listenOnLoopback()
	if err != nil {
		return nil, err
	}
	d := &delayer{Listener: listener, target: target, delay: delay}
	go func() {
		for {
			client, err := listener.Accept()
			if err != nil {
				return
			}
			go d.carry(client)
		}
	}()
	return d, nil
}

type packet struct {
	bytes   []byte
	arrived time.Time
}

func (d *delayer) carry(client net.Conn) {
	const packetBytes, packetsUnderWay = 64 << 10, 1024

	defer client.Close()
	server, err := net.Dial("tcp", d.target)
	if err != nil {
		return
	}
	underWay := make(chan packet, packetsUnderWay)
	go func() {
		defer close(underWay)
		for buffer := make([]byte, packetBytes); ; {
			n, err := client.Read(buffer)
			if err != nil {
				return
			}
			underWay <- packet{slices.Clone(buffer[:n]), time.Now()}
		}
	}()
	go func() {
		defer server.Close()
		for p := range underWay {
			time.Sleep(d.delay - time.Since(p.arrived))
			d.sends.Add(1)
			d.held.Add(int64(time.Since(p.arrived)))
			_, _ = server.Write(p.bytes) // the copy below sees the failure too
		}
	}()
	_, _ = io.Copy(client, server)
}

// take returns how many sends there have been since it was last called, and their mean delay.
func (d *delayer) take() (sends int64, mean time.Duration) {
	sends = d.sends.Swap(0)
	return sends, time.Duration(d.held.Swap(0) / max(sends, 1))
}

// timeRoundTrip returns the median time of an empty query to the PostgreSQL at an address.
func timeRoundTrip(ctx context.Context, addr string) (time.Duration, error) {
	database, err := sql.Open("pgx", postgresURL(addr, "postgres"))
	if err != nil {
		return 0, err
	}
	defer database.Close()
	var trips timings
	for range 100 {
		start := time.Now()
		if _, err := database.ExecContext(ctx, "SELECT 1"); err != nil {
			return 0, err
		}
		trips.add(time.Since(start))
	}
	return trips.percentile(50), nil
}
